import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test may touch the history of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("QUIZGEN_HOME", str(home))
    return home
