"""`mindspore.log`, by way of the logger "mindspore" of Python's `logging`."""

from __future__ import annotations

import logging
from typing import Any, TypeVar

_T = TypeVar("_T")
_logger = logging.getLogger("mindspore")

debug, info, warning, error, critical = _logger.debug, _logger.info, _logger.warning, _logger.error, _logger.critical


class _LogActionOnce:
    """Upstream's decorator silences a function's later warnings. This one leaves them to `logging`."""

    def __init__(self, logger: Any, key: str, no_warning: bool = False) -> None:
        self.key = key

    def __call__(self, func: _T) -> _T:
        return func
