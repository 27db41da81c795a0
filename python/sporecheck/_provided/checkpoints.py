"""Reading and writing `.ckpt` files, and loading what they hold into a cell."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sporecheck._native import checkpoint_entry, read_checkpoint
from sporecheck._provided import log
from sporecheck._provided.cell import Cell
from sporecheck._provided.parameter import Parameter
from sporecheck._tensor import Tensor
from sporecheck._unmodelled import refuse

if TYPE_CHECKING:
    from sporecheck._module import MindSpore

# A file may end in this mark and a checksum of all that is before it.
_CHECKSUM_MARK, _CHECKSUM_BYTES = b"crc_num", 10


def _require_plain(name: object, key: bytes | None, format: str) -> None:
    if not isinstance(name, str):
        raise TypeError(f"a checkpoint's file name is a string, not {type(name)}")
    if key is not None or format != "ckpt":
        refuse("an encrypted checkpoint" if key is not None else f"a checkpoint in the format {format!r}")


def _named(save_obj: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(save_obj, Cell):
        yield from save_obj.parameters_dict().items()
    elif isinstance(save_obj, dict):
        yield from save_obj.items()
    elif isinstance(save_obj, list):
        yield from ((item["name"], item["data"]) if isinstance(item, dict) else (item.name, item) for item in save_obj)
    else:
        raise TypeError(f"what is saved is a cell, a list or a dict, not {type(save_obj)}")


def save_checkpoint(
    ms: MindSpore,
    save_obj: Any,
    ckpt_file_name: str,
    integrated_save: bool = True,
    async_save: bool = False,
    append_dict: dict[str, Any] | None = None,
    enc_key: bytes | None = None,
    enc_mode: str = "AES-GCM",
    choice_func: Callable[[str], bool] | None = None,
    crc_check: bool = False,
    format: str = "ckpt",
) -> None:
    """Write the parameters of a cell, a list or a dict, and what `append_dict` adds."""
    _require_plain(ckpt_file_name, enc_key, format)
    entries = {name: value for name, value in _named(save_obj) if choice_func is None or choice_func(name)}
    entries.update(append_dict or {})
    path = Path(ckpt_file_name if ckpt_file_name.endswith(".ckpt") else f"{ckpt_file_name}.ckpt")
    # A failure must not leave half a file in the place of a good one.
    draft, checksum = path.with_name(f".{path.name}.{os.getpid()}"), 0
    try:
        with draft.open("wb") as file:
            for name, value in entries.items():
                data = checkpoint_entry(name, value if isinstance(value, (Tensor, str)) else ms.Tensor(value))
                file.write(data)
                checksum = zlib.crc32(data, checksum) if crc_check else 0
            if crc_check:
                file.write(_CHECKSUM_MARK + checksum.to_bytes(_CHECKSUM_BYTES, "big"))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(name: str, crc_check: bool) -> list[tuple[str, Any]]:
    if not name.endswith(".ckpt") or not os.path.isfile(name):
        raise ValueError(f"{name} is not a .ckpt file that exists")
    data = Path(name).read_bytes()
    if data.endswith(_CHECKSUM_MARK, 0, len(data) - _CHECKSUM_BYTES):
        data, checksum = data[: -_CHECKSUM_BYTES - len(_CHECKSUM_MARK)], data[-_CHECKSUM_BYTES:]
        if crc_check and zlib.crc32(data) != int.from_bytes(checksum, "big"):
            raise ValueError(f"{name} does not match its checksum")
    try:
        return read_checkpoint(data)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def load_checkpoint(
    ms: MindSpore,
    ckpt_file_name: str,
    net: Cell | None = None,
    strict_load: bool = False,
    filter_prefix: str | list[str] | None = None,
    dec_key: bytes | None = None,
    dec_mode: str = "AES-GCM",
    specify_prefix: str | list[str] | None = None,
    choice_func: Callable[[str], bool] | None = None,
    crc_check: bool = False,
    remove_redundancy: bool = False,
    format: str = "ckpt",
) -> dict[str, Any]:
    """Read the parameters of a file by their names, and load them into `net` if it is given."""
    _require_plain(ckpt_file_name, dec_key, format)

    def is_chosen(name: str) -> bool:
        if specify_prefix is None and filter_prefix is None:
            return choice_func is None or choice_func(name)
        wanted, unwanted = (it if isinstance(it, str) else tuple(it or ()) for it in (specify_prefix, filter_prefix))
        return name.startswith(wanted or "") and not name.startswith(unwanted)

    entries = ((name, data) for name, data in _read(ckpt_file_name, crc_check) if is_chosen(name))
    loaded = {name: data if isinstance(data, str) else ms.Parameter(data, name) for name, data in entries}
    if not loaded:
        raise ValueError(f"nothing in {ckpt_file_name} was chosen, or it is empty")
    if net is not None:
        load_param_into_net(net, loaded, strict_load, remove_redundancy)
    return loaded


def _load(parameter: Parameter, data: Tensor, strict_load: bool) -> None:
    rank = len(parameter.shape)
    if data.shape[:rank] != parameter.shape or set(data.shape[rank:]) - {1}:
        raise RuntimeError(f"{parameter.name} has shape {parameter.shape} in the cell, and is given {data.shape}")
    if data.shape != parameter.shape:
        data = data.reshape(parameter.shape).astype(parameter.dtype)
    if data.dtype != parameter.dtype:
        kinds = {str(tensor.dtype).rstrip("0123456789") for tensor in (data, parameter)}
        if strict_load or not (kinds <= {"Float", "BFloat"} or kinds == {"Int"}):
            raise RuntimeError(f"{parameter.name} is {parameter.dtype} in the cell, and is given {data.dtype}")
        data = data.astype(parameter.dtype)
    parameter.set_data(data)


def load_param_into_net(
    net: Cell, parameter_dict: dict[str, Any], strict_load: bool = False, remove_redundancy: bool = False
) -> tuple[list[str], list[str]]:
    """Set the parameters of `net` by name. Returns the names that only `net` has, and those that only the dict has.

    Unless `strict_load`, a name may have a prefix in the dict, and floats and ints are converted within their kind.
    """
    if not isinstance(net, Cell) or not isinstance(parameter_dict, dict):
        raise TypeError("parameters are loaded into a cell, from a dict")
    if not all(isinstance(name, str) and isinstance(it, (Parameter, str)) for name, it in parameter_dict.items()):
        raise TypeError("the dict must map strings to parameters")
    if remove_redundancy:
        refuse("loading with remove_redundancy")
    missing, prefix = list(net.get_parameters()), ""
    names = {parameter.name for parameter in missing}
    while True:
        for parameter in missing:
            if isinstance(data := parameter_dict.get(prefix + parameter.name), Tensor):
                _load(parameter, data, strict_load)
        missing = [parameter for parameter in missing if prefix + parameter.name not in parameter_dict]
        prefixes = (key[: -len(it.name)] for it in missing for key in parameter_dict if key.endswith(it.name))
        prefix = "" if strict_load else next(prefixes, "")
        if not prefix:
            break
    if missing:
        log.warning("%d parameters were not loaded, such as %s", len(missing), missing[0].name)
    return [parameter.name for parameter in missing], [name for name in parameter_dict if name not in names]
