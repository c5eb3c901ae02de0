import csv
import io

from markdown_it import MarkdownIt

from sixfold.engine.view.drawing import Card
from sixfold.render.export import as_csv, markdown

HOSTILE = [
    "<script>alert(1)</script>",
    "a | b \\| c",
    "[x](javascript:y) ![z](w)",
    "**bold** _it_ `code` ~~gone~~ &amp;",
    "# heading #",
    "1. item",
    "- item",
    "---",
    "> quote",
]


def test_a_markdown_parser_reads_back_the_text_and_no_markup():
    parser = MarkdownIt().enable(["table", "strikethrough"])
    for text in HOSTILE:
        tokens = parser.parse(markdown(text, [Card(text, (text, "B"), ((text, "two\nlines"),))], text))
        runs = [token.children for token in tokens if token.type == "inline"]
        assert [child.content for run in runs for child in run if child.type != "text"] == ["<br>"]
        assert ["".join(child.content for child in run) for run in runs] == [*[text] * 4, "B", text, "two<br>lines"]


def test_csv_disarms_formulas_and_keeps_numbers():
    rows = [["=1+1", -3], [" @SUM(A1)", 'say "hi", twice']]
    read = list(csv.reader(io.StringIO(as_csv(["a", "b"], rows))))
    assert read == [["a", "b"], ["'=1+1", "-3"], ["' @SUM(A1)", 'say "hi", twice']]
