"""An export as a file to download, named for its title."""

from typing import NamedTuple

from starlette.responses import Response

from sixfold.files.home import slug
from sixfold.web.pages import download


class FileFormat(NamedTuple):
    label: str
    suffix: str
    media_type: str
    encoding: str = "utf-8"


FILE_FORMATS = {
    "markdown": FileFormat("Markdown", "md", "text/markdown"),
    "json": FileFormat("JSON", "json", "application/json"),
    "toml": FileFormat("TOML", "toml", "application/toml"),
    "csv": FileFormat("CSV", "csv", "text/csv", "utf-8-sig"),  # without the mark, a spreadsheet misreads accents
    "t5": FileFormat("Traveller Map", "tab", "text/tab-separated-values"),
    "svg": FileFormat("SVG map", "svg", "image/svg+xml"),
    "foundry": FileFormat("Foundry VTT table", "foundry.json", "application/json"),
}


def download_export(title: str, format: str, text: str) -> Response:
    file = FILE_FORMATS[format]
    return download(f"{slug(title)}.{file.suffix}", text.encode(file.encoding), file.media_type)
