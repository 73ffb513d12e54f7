import { mount } from 'svelte';
import App from './shell/App.svelte';
import { workOffline } from './shell/offline.svelte.ts';
import './theme.css';
import './prose.css';

mount(App, { target: document.body });
void workOffline();
