// Runs `main.py` of the folder given as the argument on a 32-bit MicroPython.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

// CircuitPython 9 has 1536 bytes of Python stack.
const python = await loadMicroPython({ heapsize: 16 << 20, pystack: 1536 / 4 });

function copy(from, to) {
  python.FS.mkdir(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), `${to}/${entry.name}`];
    if (entry.isDirectory()) copy(source, target);
    else python.FS.writeFile(target, readFileSync(source));
  }
}

copy(process.argv[2], "/toy");
try {
  python.runPython("import sys; sys.path.insert(0, '/toy'); import main");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
