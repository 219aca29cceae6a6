"""Takes packs through the stages, and keeps what that gives."""
