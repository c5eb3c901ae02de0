"""Keeps links' keys out of the server's log."""

import logging
import re
import traceback

_KEY = re.compile(r"(?<=/seat/)[\w-]+")


def without_keys(record: logging.LogRecord) -> bool:
    """A logging filter. Requests are not logged at all, but a fault's message may quote an address."""
    trace = "".join(traceback.format_exception(record.exc_info[1])) if record.exc_info else ""
    record.msg, record.args, record.exc_info = _KEY.sub("KEY", f"{record.getMessage()}\n{trace}".strip()), (), None
    return True
