"""Where the standalone application starts. It also stands in for Python in its child processes."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[-2:] == ["-m", "sinaiwar.ui.map_art.worker"]:
        from sinaiwar.ui.map_art import worker

        worker.main()
    elif sys.argv[-2:] == ["-m", "sinaiwar.players.worker"]:
        from sinaiwar.players import worker as thinker

        thinker.main()
    elif sys.argv[-2:] == ["-m", "sinaiwar.ui.scans.cutter"]:
        from sinaiwar.ui.scans import cutter

        cutter.main()
    else:
        from sinaiwar import cli

        sys.exit(cli.main())
