"""Long calls leave the GIL to others, and answer Ctrl-C."""

import os
import signal
import subprocess
import sys

import pytest

# Only a thread that gets the GIL during the call can send the signal. It waits until the main
# thread has called into the compiled module.
SCRIPT = """
import gzip, os, signal, sys, threading, time
import numpy as np
import ninefold

def press_ctrl_c():
    main = threading.main_thread().ident
    while "ninefold" not in sys._current_frames()[main].f_globals["__name__"]:
        time.sleep(0.01)
    time.sleep(0.1)
    os.kill(os.getpid(), signal.SIGINT)

PROSE = gzip.compress(b"Nothing but some words.\\n" * 500_000) * 2000
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=press_ctrl_c, daemon=True).start()
try:
    ninefold.{call}
except KeyboardInterrupt:
    print(ninefold.count("." * 16).count)
"""

ENDLESS_CALLS = [
    "count('.' * 81, limit=2**62)",
    "check('.' * 81, limit=2**62)",
    "count_batch(np.zeros((100, 81), int), limit=2**62)",
    "count_batch(['.' * 256] * 3, limit=2**62, threads=1)",
    "generate(clues=17, max_tries=2**62)",
    "generate_batch(2**62)",
    "read(PROSE)",
    "solve(PROSE)",
    "solve_batch([PROSE])",
]


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="it sends a Unix signal")
@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_ctrl_c_ends_an_endless_call_and_the_next_still_works(call):
    command = [sys.executable, "-c", SCRIPT.format(call=call)]
    # The timeout only turns a hang into a failure.
    assert subprocess.check_output(command, text=True, timeout=120) == "288\n"


def test_a_back_end_that_does_not_exist_stops_the_import():
    environment = {**os.environ, "NINEFOLD_SIMD": "abacus"}
    command = [sys.executable, "-c", "import ninefold"]
    finished = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "ValueError: NINEFOLD_SIMD" in finished.stderr
