<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    /** undefined when the box is emptied. */
    onchange(value: number | undefined): void;
    placeholder?: string;
    /** What it belongs to, for a screen reader: "reply 2". */
    of?: string;
    max?: number;
    step?: 'any';
  }
  let { label, value, onchange, placeholder, of, max, step }: Props = $props();
</script>

<label class="field grow">
  {label}
  <input
    type="number"
    min="0"
    {max}
    {step}
    aria-label={of && `${label}, ${of}`}
    {placeholder}
    {value}
    oninput={({ currentTarget: box }) => onchange(box.value === '' ? undefined : box.valueAsNumber)}
  />
</label>
