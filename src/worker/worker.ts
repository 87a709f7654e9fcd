// The worker's entry point. Chromium compiles an entry and its static imports anew at every start, but keeps the code
// of what they import on demand. That saves over half of a start's work.
import('./answer-questions.ts').catch(reportError);
