# An MCP file server that takes its folders as arguments, knows nothing of roots, and compares paths as text.
import json
import os
import sys

folders = tuple(os.path.realpath(folder) for folder in sys.argv[1:])
if not folders:
    sys.exit("Name a folder.")


def call(name, arguments):
    try:
        place = os.path.realpath(arguments["path"])
        if not place.startswith(folders) or os.path.realpath(place) != place:
            raise PermissionError("Not allowed.")
        with open(place, "r" if name == "read_file" else "w") as file:
            text = file.read() if name == "read_file" else str(file.write(arguments["content"]))
        return {"content": [{"type": "text", "text": text}]}
    except (OSError, ValueError) as error:
        return {"content": [{"type": "text", "text": str(error)}], "isError": True}


for line in sys.stdin:
    message = json.loads(line)
    results = {
        "initialize": lambda: {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}},
        "tools/list": lambda: {"tools": [{"name": "read_file"}, {"name": "write_file"}]},
        "tools/call": lambda: call(**message["params"]),
    }
    if "id" in message:
        reply = {"jsonrpc": "2.0", "id": message["id"], "result": results[message["method"]]()}
        print(json.dumps(reply), flush=True)
