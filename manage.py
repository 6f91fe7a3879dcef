#!/usr/bin/env python
from ygo_site.cli import main

if __name__ == "__main__":
    main()
