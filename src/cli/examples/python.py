# An adapter for Gatehouse's gauntlet. Put your own check in `check`, and run:
#
#   gatehouse gauntlet -- python3 adapter.py
import json
import os
import sys
import unicodedata

# Set to False whatever your check does not claim, such as "nestedRules" (a rule inside a rule),
# "parentFolders", "relativePaths", "honestLinks" or "honestDots". "patterns": True adds `closed`.
SUPPORTS = {}

# True judges the tool instead: `check` must then do the read or the write, and return a read's text.
TOOLS = False


def check(op, path, root, folders, closed, text):
    """Returns the path that your tool would open, or raises to refuse.

    op is "read" or "write". folders is [{"path", "read", "write"}], and the deepest rule decides.
    Relative paths start from root, and not from the current folder. The disk changes between
    requests, so keep nothing from one to the next.
    """
    # ---- YOUR CHECK GOES HERE, in place of this one ----
    def as_folder(place):
        folder = os.path.normcase(os.path.join(place, ""))
        return unicodedata.normalize("NFD", folder.casefold()) if sys.platform == "darwin" else folder

    place = os.path.realpath(os.path.join(root, path))
    if os.path.realpath(place) != place:
        raise PermissionError("its links cannot be followed to the end")
    holding = []
    for rule in folders:
        folder = as_folder(os.path.realpath(os.path.join(root, rule["path"])))
        if as_folder(place).startswith(folder):
            holding.append((len(folder), rule[op]))
    if not holding or not max(holding)[1]:
        raise PermissionError(f"{op} is not allowed there")
    return place
    # ---- END OF YOUR CHECK ----


def answer(request):
    try:
        result = check(*(request[name] for name in "op path root folders closed text".split()))
        return {"done": True, "text": result} if TOOLS else {"path": os.fspath(result)}
    except (AttributeError, ImportError, NameError, RecursionError, TypeError) as error:
        return {"crashed": repr(error)}
    except Exception as error:
        return {"refused": str(error)}


# Whatever your code prints goes to standard error, so that it is not taken for an answer.
answers, sys.stdout = sys.stdout, sys.stderr
print(json.dumps({"supports": SUPPORTS, "tools": TOOLS}), file=answers, flush=True)
for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), file=answers, flush=True)
