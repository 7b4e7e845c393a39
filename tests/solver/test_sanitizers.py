import shutil

import pytest

from tests.solver.sanitizers import compare_with_webassembly


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler with sanitizers")
def test_a_sanitized_native_build_runs_clean_and_gives_the_same_answers():
    assert compare_with_webassembly(4) >= 12 * 4 * 3
