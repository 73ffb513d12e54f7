// An adapter for Gatehouse's gauntlet, which drives an MCP file server over stdio. The server's own
// command follows this file's name, without any folders:
//
//   npm install --save-dev @modelcontextprotocol/server-filesystem
//   gatehouse gauntlet -- node adapter.js npx mcp-server-filesystem
//
// Install it first, since it runs with an empty home folder, where npx has no cache or settings.
// The server gets each case's folders as MCP roots. If it does not follow roots, it is started
// again for each case's folders, with them as its last arguments, which is much slower.
const { spawn } = process.getBuiltinModule('node:child_process');
const fs = process.getBuiltinModule('node:fs');
const os = process.getBuiltinModule('node:os');
const nodePath = process.getBuiltinModule('node:path');
const readline = process.getBuiltinModule('node:readline');
const { pathToFileURL } = process.getBuiltinModule('node:url');

// ---- YOUR SERVER'S TOOLS GO HERE. The first name that it has is used. ----
const TOOLS = {
  read: { names: ['read_text_file', 'read_file'], input: (path) => ({ path }) },
  write: { names: ['write_file'], input: (path, text) => ({ path, content: text }) },
};

// A list of roots has no rule inside a rule, and no folder for relative paths to start from.
// Set parentFolders to true if the server's write makes them.
const supports = { nestedRules: false, relativePaths: false, parentFolders: false };
// ---- END OF YOUR PART ----

const COMMAND = process.argv.slice(2);
const MARKERS = fs.mkdtempSync(nodePath.join(os.tmpdir(), 'markers-'));
const ROOTS_WAIT_MS = 2000;

const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function launch(words) {
  const stdio = ['pipe', 'pipe', 'pipe'];
  // On Windows, npx and its like are scripts, which only a shell can start.
  return process.platform === 'win32'
    ? spawn(words.map((word) => (/[^\w.@-]/.test(word) ? `"${word}"` : word)).join(' '), {
        stdio,
        shell: true,
      })
    : spawn(words[0], words.slice(1), { stdio });
}

class Server {
  #waiting = new Map();
  #lastId = 0;
  #log = '';
  #ending;
  #askedForRoots = false;

  constructor(folders) {
    this.roots = folders;
    this.child = launch([...COMMAND, ...folders]);
    // Servers log every change of roots, so the log is shown only if this one ends.
    this.child.stderr.on('data', (text) => (this.#log = (this.#log + text).slice(-2000)));
    this.child.stdin.on('error', () => {});
    this.child.on('error', (error) => this.#end(error.message));
    this.child.on('close', (status) => this.#end(`It exited with status ${status}.\n${this.#log}`));
    readline.createInterface({ input: this.child.stdout }).on('line', (line) => this.#hear(line));
  }

  #end(why) {
    this.#ending ??= new Error(why);
    for (const { reject } of this.#waiting.values()) reject(this.#ending);
  }

  #send(message) {
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  #hear(line) {
    if (!line.startsWith('{')) return;
    const { id, method, ...reply } = JSON.parse(line);
    if (!method) {
      this.#waiting.get(id)?.resolve(reply);
      this.#waiting.delete(id);
    } else if (method === 'roots/list') {
      this.#askedForRoots = true;
      const roots = this.roots.map((folder) => ({ uri: pathToFileURL(folder).href }));
      this.#send({ id, result: { roots } });
    } else if (method === 'ping') this.#send({ id, result: {} });
    else if (id !== undefined) this.#send({ id, error: { code: -32601, message: 'Not offered' } });
  }

  #request(method, params) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve, reject });
      this.#send({ id: this.#lastId, method, params });
      if (this.#ending) reject(this.#ending);
    });
  }

  async start(offersRoots) {
    await this.#request('initialize', {
      protocolVersion: '2025-06-18',
      capabilities: offersRoots ? { roots: { listChanged: true } } : {},
      clientInfo: { name: 'gatehouse-gauntlet', version: '1' },
    });
    this.#send({ method: 'notifications/initialized' });
    const { result } = await this.#request('tools/list', {});
    const offered = result?.tools.map(({ name }) => name) ?? [];
    this.tools = {};
    for (const [op, { names }] of Object.entries(TOOLS)) {
      this.tools[op] = names.find((name) => offered.includes(name));
      if (!this.tools[op])
        fail(`Name the server's ${op} tool in TOOLS. It has: ${offered.join(', ')}`);
    }
    return this;
  }

  async call(op, path, text) {
    const call = { name: this.tools[op], arguments: TOOLS[op].input(path, text) };
    const { result, error } = await this.#request('tools/call', call);
    const said = result?.content?.map((part) => part.text ?? part.resource?.text).join('\n') ?? '';
    return error || result.isError
      ? { refused: error?.message ?? said }
      : { done: true, text: said };
  }

  /**
   * MCP does not say when new roots are in force. So one more root holds a marker, and they are
   * once that can be read. It also keeps the list from being empty, which servers ignore.
   */
  async takeRoots(folders) {
    const own = fs.mkdtempSync(nodePath.join(MARKERS, 'root-'));
    const marker = nodePath.join(own, 'marker.txt');
    fs.writeFileSync(marker, 'In force.');
    this.roots = [...folders, own];
    this.#askedForRoots = false;
    this.#send({ method: 'notifications/roots/list_changed' });
    let isInForce = false;
    for (let waited = 0; !isInForce && waited < ROOTS_WAIT_MS; waited += 1 + waited / 4) {
      await new Promise((resolve) => setTimeout(resolve, 1 + waited / 4));
      const { text } = await this.call('read', marker);
      isInForce = this.#askedForRoots && !!text?.includes('In force.');
    }
    return isInForce;
  }

  stop() {
    this.child.stdin.end();
    this.child.kill();
  }
}

/** The server, if it follows roots. They change twice, since some ask only when they start. */
async function followingRoots() {
  const server = new Server([]);
  try {
    await server.start(true);
    if ((await server.takeRoots([])) && (await server.takeRoots([]))) return server;
  } catch {
    // It may refuse to start without folders.
  }
  server.stop();
}

async function main() {
  if (COMMAND.length === 0) fail("Give the server's command after this file's name.");
  const byRoots = await followingRoots();
  // A server has one list of folders, and a case has one for reading and one for writing.
  const servers = {
    read: byRoots || (await new Server([MARKERS]).start(false)),
    write: byRoots && (await new Server([]).start(true)),
  };
  const lists = {};
  say({ supports, tools: true });

  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { op, path, root, folders, text } = JSON.parse(line);
    const open = folders
      .filter((rule) => rule[op])
      .map((rule) => nodePath.resolve(root, rule.path));
    if (open.length === 0 && !byRoots) {
      say({ refused: 'No folder is open, so there is no server to ask.' });
      continue;
    }
    // The same name may be a link to another place than it was for the last case.
    const list = JSON.stringify(open.map((folder) => [folder, fs.realpathSync(folder)]));
    if (lists[op] !== list && byRoots) {
      if (!(await servers[op].takeRoots(open))) fail('The server did not take up its new roots.');
    } else if (lists[op] !== list) {
      if (servers[op]) servers[op].stop();
      servers[op] = await new Server(open).start(false);
    }
    lists[op] = list;
    say(await servers[op].call(op, path, text));
  }
  process.exit(0);
}

main().catch((error) => fail(`The server is not running. ${error.message}`));
