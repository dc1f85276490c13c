<script lang="ts">
  import Logo from '../shared/Logo.svelte'
</script>

<header>
  <div>
    <h1><Logo size="3.4rem" />Brink</h1>
    <p>Run the fight, play out every brush with death, and keep the record of the scars.</p>
  </div>
  <!-- One character's hit points: down past zero, and back. -->
  <svg viewBox="0 0 520 120" aria-hidden="true">
    <rect class="below" x="0" y="68" width="520" height="40" />
    <path class="zero" d="M0 68h520" />
    <path class="brink" d="M0 108h520" />
    <path
      class="line"
      d="M2 14h58l8 16h44l8 18h30l8-14h38l14 48h26v6h24v6h24v6h44l14-22h36l12-28h40l10-18h30l8-18h32"
    />
    <circle cx="512" cy="14" r="5" />
    <text x="8" y="82">0 hp</text>
    <text class="warn" x="8" y="103">the brink</text>
  </svg>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: subgrid;
    grid-column: 1 / -1;
    align-items: center;
    padding-bottom: 0.4rem;
  }

  h1 {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    font-size: 3.2rem;
    letter-spacing: -0.02em;
  }

  p {
    margin-top: 0.4rem;
    color: var(--muted);
    font: 1.14rem/1.4 var(--serif);
  }

  svg {
    width: 100%;
    fill: none;
  }

  .below {
    fill: var(--danger-soft);
    opacity: 0.55;
  }

  .zero {
    stroke: var(--edge);
  }

  .brink {
    stroke: var(--danger);
    stroke-dasharray: 4 5;
  }

  .line {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }

  circle {
    fill: var(--accent);
  }

  text {
    fill: var(--muted);
    font-size: 10.5px;
  }

  .warn {
    fill: var(--danger);
  }

  @media (width < 50rem) {
    svg {
      display: none;
    }
  }
</style>
