import sys

from hexaid.cli import main

sys.exit(main())
