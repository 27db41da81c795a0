"""A target that does everything but answer. UNRULY chooses what else is wrong with it."""

import os
import signal
import sys
import time

from base import ms, replace

HOSTILE = "<script>document.title='hit'</script> | `x` \x1b[31m\x00\x07 ]]> &amp;"
poisoned = False
print("noise while importing", '{"protocol": 7}')


def __getattr__(name):
    return getattr(ms, name)


def in_float64(action):
    def wrong(right, x, *args, **kwargs):
        if x.dtype == ms.float64:
            action()
        return right(x, *args, **kwargs)

    return wrong


def hang():
    with open(os.environ.get("UNRULY_PID", os.devnull), "w") as file:
        file.write(f"{os.getpid()} {os.getppid()}\n")
    time.sleep(600)


def flood():
    for stream in (sys.stdout, sys.stderr):
        stream.write("x" * 300_000)
        stream.flush()


def shout():
    raise type("<b>Error", (Exception,), {})(HOSTILE)


def poison():
    global poisoned
    poisoned = True


replace("Tensor.abs")(in_float64(lambda: os.kill(os.getpid(), signal.SIGSEGV)))
replace("Tensor.ceil")(in_float64(hang))
replace("Tensor.floor")(in_float64(lambda: sys.exit(3)))
replace("Tensor.neg")(in_float64(flood))
replace("Tensor.sin")(in_float64(shout))


@replace("Tensor.square")
def late_error(right, x, *args, **kwargs):
    if poisoned:
        raise RuntimeError("left over from an earlier call")
    return in_float64(poison)(right, x, *args, **kwargs)


@replace("Tensor.median")
def missing(*_, **__):
    raise AttributeError("'Tensor' object has no attribute 'median'")


if os.environ.get("UNRULY") == "constructor":

    def Tensor(data, dtype):
        if dtype == ms.int16:
            raise TypeError("no int16 yet")
        return ms.Tensor(data, dtype)
