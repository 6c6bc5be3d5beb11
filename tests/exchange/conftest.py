import pytest
import yaml


class Outcome:
    """What an import said, and its tables as plain text by id."""

    def __init__(self, folder, result):
        self.folder, self.code, self.said = folder, result.exit_code, result.output
        self.tables = {
            path.relative_to(folder.root / "tables").as_posix().removesuffix(".yaml"): yaml.load(
                path.read_text("utf-8"), yaml.CBaseLoader
            )
            for path in sorted(folder.root.glob("tables/**/*.yaml"))
        }

    @property
    def table(self):
        assert len(self.tables) == 1, self.said
        return next(iter(self.tables.values()))


@pytest.fixture
def imported(project):
    """Call it with a dict of files to import, or with the text for standard input."""

    def run(files, *flags):
        if isinstance(files, str):
            folder = project({})
            return Outcome(folder, folder.run("import", "-", *flags, stdin=files))
        folder = project(files)
        names = [folder.root / name for name in files if not name.startswith("tables/")]
        return Outcome(folder, folder.run("import", *names, *flags))

    return run
