"""What every stage needs: places in files, diagnostics, sentences, and safe writes."""
