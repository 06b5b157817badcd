"""A very fast Sudoku solver, teacher and generator.

    >>> import ninefold
    >>> outcome = ninefold.solve("1.....2..3.....4")
    >>> outcome.status, outcome.solution
    ('unique', '1243342143122134')

A puzzle is text in any format that ninefold reads, nested lists, an array, or a result of `read` or
`generate`. One that cannot be read raises `ValueError`, except in a batch, where only its own row
is `unreadable`. These keywords mean the same everywhere:

box
    The rows and columns of a box, such as `(2, 3)`. By default, the squarest that fits.
rules
    More rules for each puzzle, such as `"diagonal, anti-knight"` or `["cage 17 r1c1 r1c2"]`.
timeout
    Seconds for each puzzle, after which its status is `unknown`. By default there is no limit.
threads
    How many threads share a batch. By default, one for each core.
"""

from ._batches import (
    CountBatch,
    LessonBatch,
    OutcomeBatch,
    RatingBatch,
    Verification,
    count_batch,
    explain_batch,
    rate_batch,
    solve_batch,
    to_array,
    verify,
)
from ._checking import Diagnosis, Fix, check
from ._converting import convert
from ._equivalence import (
    Deduplication,
    MinlexBatch,
    Shuffled,
    dedupe,
    minlex,
    minlex_batch,
    shuffle,
)
from ._generating import GaveUpError, Generated, GeneratedBatch, generate, generate_batch, minimize
from ._native import SIMD_NAME, VERSION
from ._printing import booklet
from ._reading import Record, read
from ._searching import Comparison, Event, Run, Stats, compare, trace
from ._solving import Count, Outcome, Rating, count, fill_board, rate, solve
from ._steps import CandidateRole, CellRole, Link, Step, UnitRole
from ._teaching import Lesson, Mistake, explain, hint
from ._vocabulary import Candidate, Cell

__version__ = VERSION
del VERSION

__all__ = [
    "SIMD_NAME",
    "Candidate",
    "CandidateRole",
    "Cell",
    "CellRole",
    "Comparison",
    "Count",
    "CountBatch",
    "Deduplication",
    "Diagnosis",
    "Event",
    "Fix",
    "GaveUpError",
    "Generated",
    "GeneratedBatch",
    "Lesson",
    "LessonBatch",
    "Link",
    "MinlexBatch",
    "Mistake",
    "Outcome",
    "OutcomeBatch",
    "Rating",
    "RatingBatch",
    "Record",
    "Run",
    "Shuffled",
    "Stats",
    "Step",
    "UnitRole",
    "Verification",
    "booklet",
    "check",
    "compare",
    "convert",
    "count",
    "count_batch",
    "dedupe",
    "explain",
    "explain_batch",
    "fill_board",
    "generate",
    "generate_batch",
    "hint",
    "minimize",
    "minlex",
    "minlex_batch",
    "rate",
    "rate_batch",
    "read",
    "shuffle",
    "solve",
    "solve_batch",
    "to_array",
    "trace",
    "verify",
]

# A pickle names its class's module, and only this module's name is promised to stay.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
