"""Builds a package into dist/, or tries the one that is there. It runs on Debian or Ubuntu.

python3 installer/package.py build windows|linux
python3 installer/package.py check windows|linux
"""

import argparse
import importlib
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds a package into dist/, or tries it.")
    parser.add_argument("action", choices=["build", "check"])
    parser.add_argument("system", choices=["windows", "linux"])
    options = parser.parse_args()
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from installer.bundle.steps import PackageError
    from installer.notices import SetupError

    try:
        importlib.import_module(f"installer.{options.system}.{options.action}").main()
    except (PackageError, SetupError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
