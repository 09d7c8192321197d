import subprocess
import sys

# In a process of its own, since reading a frame that has gone can crash Python.
GLANCING_AT_A_BUSY_THREAD = """
import gc, random, threading, time
from sayso.bot.server.stalls import _glance_at

def narrow(depth):
    return narrow(depth - 1) if depth else time.sleep(0.0001)

# Its frames fill the place of the others with objects that are no frames.
names = ", ".join(f"v{number}=''" for number in range(200))
exec(f"def wide({names}): time.sleep(0.0001)")

def work():
    while True:
        narrow(20) if random.random() < 0.5 else wide()

random.seed(1)
busy = threading.Thread(target=work, daemon=True)
busy.start()
# As a finalizer may, some collections let the other thread run.
gc.callbacks.append(lambda *_: threading.current_thread() is not busy and random.random() < 0.1 and time.sleep(0.0002))
gc.set_threshold(1, 10**6, 10**6)
for _ in range(500):
    _glance_at(busy)
    time.sleep(0.0002)
gc.callbacks.clear()
print(gc.isenabled())
"""


def test_a_collection_during_a_glance_does_not_crash_the_server():
    done = subprocess.run([sys.executable, "-c", GLANCING_AT_A_BUSY_THREAD], capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout) == (0, "True\n"), done.stderr
