/**
 * Chrome gives a worker half the usual stack. QuickJS then overflows it about 800 calls deep, before
 * its own limit, and the error can be neither caught nor placed. A function that is called through
 * `WebAssembly.promising` gets a stack of its own, of the usual size.
 */
type Call = (...numbers: number[]) => number;

const { promising } = WebAssembly as {
  promising?(call: Call): (...numbers: number[]) => Promise<void>;
};

const [I32, FUNCTION_TYPE, CALL, LOCAL_GET, GLOBAL_SET, I32_CONST, END] = [
  0x7f, 0x60, 0x10, 0x20, 0x24, 0x41, 0x0b,
];
const sized = (...bytes: number[]): number[] => [bytes.length, ...bytes];
const named = (name: string): number[] => sized(...new TextEncoder().encode(name));

/**
 * `promising` runs its function at once, but gives the result only later. So this module keeps it:
 * `function run(...numbers) { result = host.call(...numbers) }`
 */
function relayFor(arity: number): WebAssembly.Module {
  const parameters = sized(...Array<number>(arity).fill(I32));
  const passOn = Array.from({ length: arity }, (_, index) => [LOCAL_GET, index]).flat();
  const sections = {
    1: [2, FUNCTION_TYPE, ...parameters, 1, I32, FUNCTION_TYPE, ...parameters, 0], // types
    2: [1, ...named('host'), ...named('call'), 0, 0], // the import, of the first type
    3: [1, 1], // run, of the second
    6: [1, I32, 1, I32_CONST, 0, END], // result
    7: [2, ...named('run'), 0, 1, ...named('result'), 3, 0], // exports
    10: [1, ...sized(0, ...passOn, CALL, 0, GLOBAL_SET, 0, END)], // the body of run
  };
  const body = Object.entries(sections).flatMap(([id, bytes]) => [Number(id), ...sized(...bytes)]);
  return new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...body]));
}

/** `call` is a WebAssembly export that returns a pointer, and never 0. */
export function onRoomyStack<Export extends (...numbers: never[]) => number>(call: Export): Export {
  if (!promising) return call;
  const { exports } = new WebAssembly.Instance(relayFor(call.length), { host: { call } });
  const [run, result] = [promising(exports.run as Call), exports.result as WebAssembly.Global];
  return ((...numbers: number[]): number => {
    result.value = 0;
    const running = run(...numbers);
    if (result.value !== 0) return result.value as number;
    // What went wrong is told too late. Running out of memory is caught inside QuickJS.
    running.catch(() => {});
    throw new RangeError('Maximum call stack size exceeded');
  }) as Call as unknown as Export;
}
