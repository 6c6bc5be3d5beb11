import subprocess
import sys

import pytest


@pytest.fixture
def serve():
    servers = []

    def start(folder):
        command = [sys.executable, "-m", "wardenpress", "-C", folder.root, "serve", "--port", "0"]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return next(line for line in servers[-1].stdout if "Serving" in line).split()[2]

    yield start
    for server in servers:
        server.terminate()
        server.communicate()
