export const pageStyles = `
:root {
  color-scheme: light dark;
  --text: light-dark(#14213a, #e6ebf4);
  --muted: light-dark(#4c5870, #a3aec4);
  --line: light-dark(#dde3ec, #2a3448);
  --page: light-dark(#f6f8fb, #0e131d);
  --surface: light-dark(#fff, #161d2b);
  --accent: light-dark(#0b6e6a, #5fd4cc);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
* { box-sizing: border-box; margin: 0; }
[hidden] { display: none !important; }
body { background: var(--page); color: var(--text); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--accent); }
code, pre { font-family: var(--mono); font-size: 13.5px; }
h1 { font-size: 32px; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 40px 0 12px; font-size: 21px; }
h3 { margin-bottom: 6px; color: var(--muted); font-size: 12px; letter-spacing: 0.06em; text-transform: uppercase; }
nav { display: flex; flex-wrap: wrap; gap: 2px; align-content: start; padding: 20px 16px; border-bottom: 1px solid var(--line); background: var(--surface); }
nav strong, nav input { width: 100%; margin-bottom: 10px; }
nav strong { padding-inline: 10px; font-size: 17px; }
nav input { padding: 8px 10px; border: 1px solid var(--muted); border-radius: 8px; background: var(--page); color: inherit; font: inherit; }
nav a { padding: 6px 10px; border-radius: 8px; color: inherit; text-decoration: none; }
nav a:hover { background: var(--page); color: var(--accent); }
main { min-width: 0; max-width: 1120px; padding: 32px 16px 80px; }
header { display: grid; gap: 12px; max-width: 760px; }
.routes, table { width: 100%; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); border-spacing: 0; }
.route + .route, td { border-top: 1px solid var(--line); }
.route > summary { display: grid; grid-template-columns: 64px minmax(0, 1fr); gap: 2px 12px; align-items: baseline; padding: 12px 16px; cursor: pointer; }
.route > summary::-webkit-details-marker { display: none; }
.route > summary:hover .path, .route[open] .path { color: var(--accent); }
.path { font-size: 14px; font-weight: 600; }
.about { grid-column: 2; color: var(--muted); }
.method { padding: 2px 0; border-radius: 6px; background: #4c5870; color: #fff; font: 700 11px/1.6 var(--mono); text-align: center; }
.GET { background: #1d5fbf; } .POST { background: #0b6e6a; } .DELETE { background: #b3261e; } .PUT, .PATCH { background: #8a5200; }
.detail { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px 32px; padding: 4px 16px 20px; }
.wide { grid-column: 1 / -1; }
pre { padding: 14px 16px; border-radius: 10px; background: #101826; color: #dbe5f5; font-size: 12.5px; white-space: pre-wrap; }
.fields { padding: 0; list-style: none; }
.fields li { padding: 6px 0; border-top: 1px solid var(--line); }
.fields li > code { font-weight: 600; }
.fields summary { padding: 3px 0; color: var(--accent); font-size: 13px; cursor: pointer; }
.fields .fields { padding-left: 14px; border-left: 2px solid var(--line); }
.type { color: var(--accent); font: 12.5px var(--mono); }
.note, .fields p { color: var(--muted); font-size: 13px; }
th, td { padding: 10px 16px; text-align: start; vertical-align: top; }
th, td:not(:last-child) { white-space: nowrap; }
@media (min-width: 900px) {
  body { display: grid; grid-template-columns: 250px minmax(0, 1fr); }
  nav { position: sticky; top: 0; height: 100dvh; overflow-y: auto; border-right: 1px solid var(--line); border-bottom: 0; }
  nav a { width: 100%; }
  main { padding-inline: 48px; }
  .detail { grid-template-columns: repeat(2, minmax(0, 1fr)); padding-left: 92px; }
}
`
