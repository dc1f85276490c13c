// Installs the dependencies if they are missing or out of date. Runs on Node 20 with nothing installed.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync, readFileSync } from 'node:fs'

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** @returns {boolean} whether every direct dependency is there, in the lock file's version */
function isInstalled() {
  const { packages } = readJson('package-lock.json')
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`
    return (
      existsSync(`${folder}/package.json`) &&
      readJson(`${folder}/package.json`).version === packages[folder].version
    )
  })
}

// Without that flag npm prepares a git package in global mode, and installs a link to its temporary clone.
const {
  npm_config_global: global,
  npm_config_install_links: links,
  _PACOTE_NO_PREPARE_: fromGit,
} = process.env
if (fromGit && global === 'true' && links !== 'true') {
  console.error('To install Brink globally from git, add --install-links to the same command.')
  process.exit(1)
}

const modules = lstatSync('node_modules', { throwIfNoEntry: false })

// A linked node_modules belongs to another checkout, and installing would replace the link.
if (!modules?.isSymbolicLink() && !isInstalled()) {
  console.error('Installing Brink’s dependencies…')
  // `ci` empties node_modules, which Windows refuses while the Node in there is running this script.
  const verb = modules ? 'install --no-save' : 'ci'
  const { status } = spawnSync(`npm ${verb} --include=dev --global=false --loglevel=error`, {
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  if (status !== 0) {
    console.error('The dependencies could not be installed.')
    process.exit(1)
  }
}
