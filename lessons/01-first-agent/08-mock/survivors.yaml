- reason: The lesson does not say what to do when the listing itself fails.
  mutants:
    - 'mock.ts: const names = [failed(listing) → false] ? [] : listing.content.split('
