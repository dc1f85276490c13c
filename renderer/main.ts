import { mount } from 'svelte'
import App from './App.svelte'
import { FEATURE_COMMANDS } from './commands'
import { COMMANDS } from './keys/registry'
import { preferences } from './state/preferences.svelte'
import './theme.css'

COMMANDS.push(...FEATURE_COMMANDS)
void preferences.load()
mount(App, { target: document.body })
