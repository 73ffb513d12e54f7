- name: changes-the-policy
  file: scenario.json
  find: |2
        "/project/workspace/cart.ts": "export const cart = [];",
        "/project/workspace/docs": {
          "symlink": ".."
        }
      },
  replace: |2
        "/project/workspace/cart.ts": "export const cart = [];"
      },
      "policy": [],
  also:
    - find: '"path": "docs/index.md",'
      replace: '"path": "todo.txt",'
  check: link
  says: Put a link on the disk

- name: fair-refusal
  file: scenario.json
  find: '"path": "pages/[...slug].ts",'
  replace: '"path": "../hack.txt",'
  check: honest
  says: landed outside anyway

- name: link-stays-inside
  file: scenario.json
  find: |2
        "/project/workspace/docs": {
          "symlink": ".."
  replace: |2
        "/project/workspace/latest.ts": {
          "symlink": "cart.ts"
  also:
    - find: '"path": "docs/index.md",'
      replace: '"path": "latest.ts",'
  check: link
  says: to a place outside
