"""Decides which calls are kept, counts the rest, and writes both down."""

from __future__ import annotations

import linecache
import os
import sys
from types import FrameType
from typing import Any, Callable

from .capture import Capture, LateError, Unkeepable, signature
from .instances import Made, alteration, excuse_own_changes, made_of
from .store import ENDED, FORKED, FRAME, NUMBER, UNLISTED, Store, say

__tracebackhide__ = True

# A site is a line, an API, and the kinds, dtypes and ranks of its arguments. A variant adds their shapes and numbers.
SITES_PER_LINE = 256
FIRST_CALLS = 3
VARIANTS_PER_SITE = 12
# The share of the budget that tensors may not take, so that later lines can still be listed.
RESERVE = 0.05
OVER_BUDGET = "the trace was at its size budget"


class Site:
    def __init__(self, place: int | None) -> None:
        # In the file. None if there was no room.
        self.place = place
        self.count = self.kept = 0
        self.variants: set[Any] = set()
        self.exceptions: set[type] = set()

    def admits(self, variant: Any) -> bool:
        is_new = len(self.variants) < VARIANTS_PER_SITE and variant not in self.variants
        if is_new:
            self.variants.add(variant)
        return self.place is not None and (is_new or self.count <= FIRST_CALLS)


class Call:
    """What the user's code asked for."""

    __slots__ = ("api", "args", "form", "frame", "instance", "kwargs")

    def __init__(self, frame: FrameType, api: str, args: Any, kwargs: Any, form: str, instance: Any = None) -> None:
        self.frame, self.api, self.args, self.kwargs, self.instance = frame, api, args, kwargs, instance
        # `call`, `read` for a property, `init` for `Tensor(...)`, or `construct` for a layer's method of that name.
        self.form = form


class Recorder:
    def __init__(self, store: Store, settings: dict[str, Any]) -> None:
        self.store, self.settings = store, settings
        self.sites: dict[Any, dict[Any, Site]] = {}
        self.notes: set[str] = set()
        self.unlisted = self.over_budget = 0
        self.ms: Any = None
        self.tensor_types: tuple[type, ...] = ()
        # The attributes that every Cell has.
        self.bookkeeping: set[str] = set()

    def begin(self, ms: Any, tensor_types: tuple[type, ...]) -> None:
        import numpy

        self.ms, self.tensor_types = ms, (*tensor_types, numpy.ndarray)
        build = {
            "version": str(getattr(ms, "__version__", "")),
            "is_reference": bool(self.settings["release"]),
            "enable_mint": os.environ.get("MS_TENSOR_API_ENABLE_MINT") == "1",
            "folder": self.settings["folder"],
        }
        self.store.append_json(b"B", build)

    def note(self, text: str) -> None:
        if text not in self.notes and not self.store.is_forked:
            self.notes.add(text)
            self.store.append_json(b"N", text)
            say(text)

    def finish(self) -> None:
        if self.store.is_forked:
            return
        self.store.set_flag(ENDED)
        sites = [site for line in list(self.sites.values()) for site in line.values()]
        kept, seen = sum(site.kept for site in sites), sum(site.count for site in sites)
        if self.ms is None:
            say("the program did not import mindspore, so the trace is empty")
        else:
            say(f"kept {kept} of {seen} calls in {self.settings['name']} ({self.store.length / 1e6:.1f} MB)")
        if self.over_budget or self.unlisted:
            say("some calls did not fit the size budget; raise it with --max-size")

    def signature(self, args: Any, kwargs: dict[str, Any]) -> tuple[Any, Any]:
        parts = [signature(arg, self.tensor_types) for arg in (*args, *kwargs.values())]
        return (*[part[0] for part in parts], *kwargs), tuple([part[1] for part in parts])

    def count(self, call: Call, made: Made | None) -> tuple[Site, Any]:
        """Counts a call, and gives its site and its variant there."""
        try:
            kinds, variant = self.signature(call.args[call.form == "init" :], call.kwargs)
        except LateError as late:
            raise (late.__cause__ or late) from None
        except Exception:
            kinds = variant = None
        if made is not None:
            kinds = kinds, made.signature, made.place, getattr(call.instance, "training", False)
        line = self.sites.setdefault((call.frame.f_code.co_filename, call.frame.f_lineno, call.api), {})
        site = line.get(kinds)
        if site is None:
            with self.store.lock:
                kinds = kinds if len(line) < SITES_PER_LINE else None
                site = line[kinds] = line.get(kinds) or self.new_site(call, made)
        site.count += 1
        if site.place is None:
            self.unlisted += 1
            self.store.set_number(UNLISTED, self.unlisted)
        else:
            self.store.set_number(site.place + FRAME.size, site.count)
        return site, variant

    def new_site(self, call: Call, made: Made | None) -> Site:
        path, line = call.frame.f_code.co_filename, call.frame.f_lineno or 0
        source = linecache.getline(path, line).strip()[:200]
        fields = {"path": self.absolute(path), "line": line, "source": source, "api": call.api}
        if made is not None and made.place is not None:
            fields["made"] = {"path": self.absolute(made.place[0]), "line": made.place[1]}
        return Site(self.store.append_json(b"S", fields, NUMBER.pack(0)))

    def absolute(self, path: str) -> str:
        return path if path.startswith("<") else os.path.normpath(os.path.join(self.settings["folder"], path))

    def leave_out(self, site: Site, reason: str) -> None:
        self.over_budget += reason == OVER_BUDGET
        self.store.append_json(b"L", {"site": site.place, "reason": reason})

    def count_only(self, call: Call, reason: str) -> None:
        if not self.store.is_forked:
            site, _ = self.count(call, None)
            if site.count == 1 and site.place is not None:
                self.leave_out(site, reason)

    def run(self, call: Call, function: Callable[..., Any]) -> Any:
        """Makes the call. Nothing that MindSpore does under this frame is watched."""
        if self.store.is_forked:
            self.store.set_flag(FORKED)
            return function(*call.args, **call.kwargs)
        made = made_of(call.instance)
        site, variant = self.count(call, made)
        is_tried = site.admits(variant)
        capture = self.attempt(site, self.before, call, site) if is_tried else None
        try:
            result = function(*call.args, **call.kwargs)
        except Exception as error:
            # A call that raises seldom changes its arguments, so it can be kept after the fact.
            if not is_tried and site.place is not None and type(error) not in site.exceptions:
                capture = self.attempt(site, self.before, call, site)
            site.exceptions.add(type(error))
            if capture is not None:
                self.attempt(site, self.write, site, capture, raised(error))
            raise
        if capture is not None:
            # Python drops what these two methods return.
            given = call.args[0] if call.form == "init" else None if call.api == "Tensor.__setitem__" else result
            self.attempt(site, self.after, site, capture, given)
            if made is not None and made.state:
                self.attempt(site, excuse_own_changes, call.instance, made, self.bookkeeping)
        return result

    def attempt(self, site: Site, work: Callable[..., Any], *args: Any) -> Any:
        """What `work` gives. If it fails, that costs the trace a call, and the program nothing."""
        try:
            return work(*args)
        except LateError as late:
            # The build raises it only once, and it is the program's.
            raise (late.__cause__ or late) from None
        except Unkeepable as reason:
            return self.leave_out(site, str(reason))
        except Exception as failure:
            return self.leave_out(site, f"it could not be read: {type(failure).__name__}")

    def room(self, site: Site) -> int:
        """The bytes that a call may add. The second half of the budget is for sites that have no call yet."""
        return self.store.room() - int(self.store.budget * (0.5 if site.kept else RESERVE))

    def before(self, call: Call, site: Site) -> Capture | None:
        if self.room(site) <= 0:
            if site.kept:
                return None
            raise Unkeepable(OVER_BUDGET)
        if is_under_mixed_precision(call):
            raise Unkeepable("it runs in a Cell with mixed precision")
        capture = Capture(self.ms, self.settings["max_elements"], self.settings["max_call_bytes"])
        step = capture.call(call.api, call.args[call.form == "init" :], call.kwargs)
        if call.instance is not None:
            self.check_unaltered(call)
            step["args"].insert(0, capture.instance(call.instance, with_parameters=True))
        capture.push({**step, "attribute": True} if call.form == "read" else step)
        return capture

    def check_unaltered(self, call: Call) -> None:
        layer, made = call.instance, made_of(call.instance)
        if made is None or not hasattr(layer, "name_cells"):
            return
        has_hook = getattr(layer, "_forward_hook", None) or getattr(layer, "_forward_pre_hook", None)
        reason = "it has a hook" if has_hook and call.form != "construct" else alteration(layer, made, self.bookkeeping)
        if reason is not None:
            raise Unkeepable(reason)

    def after(self, site: Site, capture: Capture, result: Any) -> None:
        try:
            outcome = {"value": capture.encode(result), "changed": capture.changes()}
        except LateError as late:
            self.write(site, capture, raised(late.__cause__ or late))
            raise
        self.write(site, capture, outcome)

    def write(self, site: Site, capture: Capture, outcome: dict[str, Any]) -> None:
        subject = len(capture.steps) - 1
        program = {"version": 2, "steps": capture.steps, "subject": subject, "result": {"step": subject}}
        record = {"site": site.place, "program": program, **outcome, **({"view": True} if capture.has_view else {})}
        fits = self.store.append_tensors(capture.tensors, self.room(site))
        if fits and self.store.append_json(b"C", record) is not None:
            site.kept += 1
        elif not site.kept:
            raise Unkeepable(OVER_BUDGET)


def raised(error: BaseException) -> dict[str, Any]:
    return {"error": type(error).__name__, "message": str(error).strip().partition("\n")[0][:300]}


def is_under_mixed_precision(call: Call) -> bool:
    """Whether a build casts the arguments by itself, as it does for all that runs in a Cell after `to_float`."""
    cells, frame = [call.instance], sys._getframe().f_back
    while frame is not None:
        if frame.f_code.co_name == "__call__" and frame.f_globals.get("__name__") == "mindspore.nn.cell":
            cells.append(frame.f_locals.get("self"))
        frame = frame.f_back
    modes = [getattr(type(cell), "get_mixed_precision_type", None) for cell in cells]
    return any(mode is not None and not str(mode(cell)).endswith("NOTSET") for mode, cell in zip(modes, cells))
