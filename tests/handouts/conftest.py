import pytest


@pytest.fixture(autouse=True)
def _makes_pdfs(pdfs):
    """The tests in this folder typeset."""
