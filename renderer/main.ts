import { mount } from 'svelte'
import App from './App.svelte'
import { preferences } from './state/preferences.svelte'
import './theme.css'

void preferences.load()
mount(App, { target: document.body })
