/**
 * quickjs-emscripten wraps each call, in either direction, in generators, scopes and handles, which
 * cost several times what the call does. This goes below them, so it needs the version that is pinned.
 */
import type {
  JSContextPointer,
  JSValuePointer,
  OwnedHeapCharPointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';

type Answer = (request: string, bytes?: Uint8Array) => string | Uint8Array;
type Call = [
  JSContextPointer,
  self: JSValuePointer,
  count: number,
  args: JSValuePointer,
  id: number,
];
type Outcome = { value: boolean } | { error: QuickJSHandle };

const SHORT = 400;

function newText(context: QuickJSContext, text: string): JSValuePointer {
  const module = context['module'];
  const size = module.lengthBytesUTF8(text) + 1;
  const room = module._malloc(size) as OwnedHeapCharPointer;
  module.stringToUTF8(text, room, size);
  const value = context['ffi'].QTS_NewString(context['ctx'].value, room);
  module._free(room);
  return value;
}

/** Most requests are, and a browser's TextDecoder is slow to start. */
function shortAscii(heap: Uint8Array, start: number): string | null {
  const codes: number[] = [];
  for (let code = heap[start]!; code !== 0; code = heap[start + codes.length]!) {
    if (code > 127 || codes.push(code) > SHORT) return null;
  }
  return String.fromCharCode(...codes);
}

/** A function for the guest, which takes a text and perhaps a buffer, and gives one or the other. */
export function newDirectFunction(context: QuickJSContext, answer: Answer): QuickJSHandle {
  const [ffi, module, ctx] = [context['ffi'], context['module'], context['ctx'].value];
  const handleOf = (reply: string | Uint8Array): QuickJSHandle =>
    typeof reply === 'string'
      ? context.newString(reply)
      : context.newArrayBuffer(new Uint8Array(reply).buffer);
  const withBytes = (request: QuickJSHandle, buffer: QuickJSHandle): QuickJSHandle => {
    const bytes = context.getArrayBuffer(buffer).consume(({ value }) => value.slice());
    return handleOf(answer(context.getString(request), bytes));
  };

  const callbacks = context['cToHostCallbacks'];
  const usual = callbacks.callFunction;
  callbacks.callFunction = (...call: Call) => {
    const [, , count, args, id] = call;
    if (count !== 1 || context['getFunction'](id as never) !== withBytes) return usual(...call);
    const request = ffi.QTS_GetString(ctx, ffi.QTS_ArgvGetJSValueConstPointer(args, 0));
    const text = shortAscii(module.HEAPU8, request) ?? module.UTF8ToString(request);
    ffi.QTS_FreeCString(ctx, request);
    const reply = answer(text);
    return typeof reply === 'string'
      ? newText(context, reply)
      : handleOf(reply).consume(({ value }) => ffi.QTS_DupValuePointer(ctx, value));
  };
  return context.newFunction(withBytes);
}

/** A way to call a function of the guest's that takes a text, and gives true, false or nothing. */
export function directCaller(
  context: QuickJSContext,
  target: QuickJSHandle,
): (text: string) => Outcome {
  const [ffi, module, ctx] = [context['ffi'], context['module'], context['ctx'].value];
  const args = module._malloc(4);
  return (text) => {
    const argument = newText(context, text);
    new DataView(module.HEAPU8.buffer).setUint32(args, argument, true);
    const result = ffi.QTS_Call(ctx, target.value, context.undefined.value, 1, args as never);
    const error = ffi.QTS_ResolveException(ctx, result as JSValuePointer);
    const value = !error && ffi.QTS_GetFloat64(ctx, result as JSValuePointer) === 1;
    ffi.QTS_FreeValuePointer(ctx, result as JSValuePointer);
    ffi.QTS_FreeValuePointer(ctx, argument);
    return error ? { error: context['memory'].heapValueHandle(error) } : { value };
  };
}
