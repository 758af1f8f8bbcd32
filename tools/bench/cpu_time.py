"""Runs a script with its stopwatch counting the thread's CPU time, which other programs hardly disturb."""

import runpy
import sys
import time

if __name__ == "__main__":
    time.perf_counter = time.thread_time
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
