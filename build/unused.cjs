// Stands in for three of Node's modules, which together take a tenth of a start to load. Commander
// needs child_process only for subcommands that are other programs, chalk needs tty only to detect
// colour, which Shoal does itself, and the lock needs assert only to check its own callback.
exports.isatty = () => false;
exports.equal = () => {};
