// Tells a browser that is too old for the pages so. It must run in any browser: write it in ES5.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
// biome-ignore-all lint/correctness/noUnusedVariables: ES5 must name what it catches

(function () {
  /** The last to arrive of what the pages use. Every browser that has these has the scripts' syntax too. */
  function hasPageFeatures() {
    var hasStyles = CSS.supports("container-type", "inline-size") && CSS.supports("height", "1svh");
    return hasStyles && "showModal" in HTMLDialogElement.prototype && "at" in Array.prototype;
  }

  function hasSimd() {
    // A module whose one function uses `i8x16.splat` and `i8x16.popcnt`.
    var header = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0];
    var code = [10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];
    return WebAssembly.validate(new Uint8Array(header.concat(code)));
  }

  /** Only a browser that has them reads the option, and the error then keeps it from starting one. */
  function hasModuleWorkers() {
    var isRead = false;
    function read() {
      isRead = true;
      throw new Error();
    }
    passes(function () {
      return new Worker("data:,", Object.defineProperty({}, "type", { get: read }));
    });
    return isRead;
  }

  /** @param {() => unknown} test */
  function passes(test) {
    try {
      return Boolean(test());
    } catch (missing) {
      return false;
    }
  }

  var isDevice = document.documentElement.getAttribute("data-platform") === "device";
  var tests = isDevice ? [hasPageFeatures, hasSimd, hasModuleWorkers] : [hasPageFeatures];
  var message = document.getElementById("too-old");
  if (message && !tests.every(passes)) message.removeAttribute("hidden");
})();
