// Talks to the laptop. An old browser can give up on an XMLHttpRequest, but not on a fetch.
"use strict";

const laptop = (function () {
  const SLOW_MILLISECONDS = 2000;
  const PATIENCE_MILLISECONDS = 6000;
  const TOO_LARGE = 413;
  let answers = 0;

  /** Gives null if there was no answer; otherwise its fields and its `status`. */
  function ask(code, path, fields) {
    const answersBefore = answers;
    const showSilence = () => answers === answersBefore && notices.showConnection(false);
    const slow = setTimeout(showSilence, SLOW_MILLISECONDS);
    const request = new XMLHttpRequest();
    request.open(fields ? "POST" : "GET", `/api/${path}`);
    request.timeout = PATIENCE_MILLISECONDS;
    request.setRequestHeader("Authorization", `Bearer ${code}`);
    request.setRequestHeader("Content-Type", "application/json");
    return new Promise((resolve) => {
      request.onloadend = () => {
        const answer = read(request);
        clearTimeout(slow);
        if (answer) {
          answers += 1;
          notices.showConnection(true);
        } else showSilence();
        resolve(answer);
      };
      request.send(fields ? JSON.stringify(fields) : null);
    });
  }

  function read({ status, responseText }) {
    if (status === TOO_LARGE) return { status, refused: words.unreadable };
    try {
      return Object.assign(JSON.parse(responseText), { status });
    } catch (error) {
      return null;
    }
  }

  const statuses = { WRONG_CODE: 401, STALE: 409, BARRED: 429, FAULT: 500, CANNOT_WRITE: 503 };
  return Object.assign({ ask, SLOW_MILLISECONDS }, statuses);
})();
