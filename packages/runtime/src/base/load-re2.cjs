// A `require` in CommonJS is the one load that is lazy, synchronous and followed by every bundler.
module.exports = () => require('re2js');
