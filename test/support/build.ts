export { buildIfStale as default } from '../../scripts/build.js'
