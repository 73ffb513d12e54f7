/** Built-ins of QuickJS that behave otherwise than V8's, in ways that code relies on. */
const { parse } = JSON;

// Code tells a parse error from others by this word, which each of V8's messages has.
JSON.parse = (...args) => {
  try {
    return parse(...args) as unknown;
  } catch (error) {
    if (error instanceof SyntaxError && !/JSON|stack overflow$/.test(error.message))
      error.message += ' in JSON';
    throw error;
  }
};

// Closing a helper such as `filter` calls `return` on its source, even one that has none.
const helper = Object.getPrototypeOf(
  (Reflect.get([].values(), 'drop') as (count: number) => object).call([].values(), 0),
) as Generator;
const close = helper.return;
helper.return = function (value) {
  try {
    return close.call(this, value);
  } catch (error) {
    if (error instanceof TypeError && error.message === 'not a function')
      return { value, done: true };
    throw error;
  }
};

export {};
