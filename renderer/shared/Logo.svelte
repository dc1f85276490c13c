<script lang="ts">
  import icon from '../../resources/icon.svg'

  const { size = '1.7rem' }: { size?: string } = $props()
</script>

<img src={icon} alt="" style:width={size} style:height={size} />
