<script lang="ts">
  import icon from '../icon.svg?inline';
  import Icon from '../common/Icon.svelte';
  import { Preference } from '../common/preference.svelte.ts';
  import ModelButton from '../model/ModelButton.svelte';
  import { address } from './address.svelte.ts';

  const LINKS = [
    { href: '#/', label: 'Courses', screens: ['home', 'lesson'] },
    { href: '#/play', label: 'Playground', screens: ['play', 'link', 'saved'] },
    { href: '#/gauntlet', label: 'Gauntlet', screens: ['gauntlet'] },
    { href: '#/class', label: 'Class', screens: ['class'] },
  ];

  const theme = new Preference('theme');
  $effect(() => void (document.documentElement.dataset.theme = theme.value));

  function switchTheme(): void {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const other = (theme.value || system) === 'dark' ? 'light' : 'dark';
    theme.value = other === system ? '' : other;
  }
</script>

<header class="row single">
  <a class="brand" href="#/" aria-label="Gatehouse home">
    <img src={icon} alt="" width="24" height="24" /><span>Gatehouse</span>
  </a>
  <nav class="grow" aria-label="Site">
    {#each LINKS as { href, label, screens } (href)}
      <a {href} aria-current={screens.includes(address.route.screen) ? 'page' : undefined}>
        {label}
      </a>
    {/each}
  </nav>
  <ModelButton />
  <button class="quiet small" aria-label="Switch between light and dark" onclick={switchTheme}>
    <Icon name="theme" />
  </button>
</header>

<style>
  header {
    flex: none;
    height: 3rem;
    padding: 0 1rem;
    border-bottom: 1px solid var(--line);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-right: 1rem;
    font: 600 1.2rem var(--serif);
  }
  nav {
    display: flex;
  }
  nav a {
    padding: 0.4rem 0.6rem;
    color: var(--muted);
    font-size: 0.92rem;
  }
  nav a:hover,
  nav a[aria-current] {
    color: var(--text);
  }
  nav a[aria-current] {
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 0.5em;
  }
  @media (max-width: 640px) {
    header {
      gap: 0.1rem;
      padding: 0 0.2rem 0 0.6rem;
    }
    .brand {
      margin: 0 0.15rem 0 0;
    }
    .brand span {
      display: none;
    }
    nav {
      flex: 1 0 auto;
    }
    nav a {
      padding-inline: 0.3rem;
      font-size: 0.84rem;
    }
  }
  /* There is no room for it, and the home page leads there too. */
  @media (max-width: 374px) {
    nav a[href='#/class'] {
      display: none;
    }
  }
</style>
