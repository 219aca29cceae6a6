from ._apps.cli.main import main

main()
