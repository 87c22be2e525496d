import sys

from sueca_torneio.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
