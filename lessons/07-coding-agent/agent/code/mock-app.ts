/**
 * What the scripted builder knows by heart: the files of a task API, and
 * three changes to it.
 */

export const APP: Record<string, string> = {
  'package.json': `{
  "name": "task-api",
  "private": true,
  "type": "module",
  "scripts": { "start": "node server.js" },
  "dependencies": { "express": "^5.1.0" }
}
`,
  'models/category.js': `const categories = [
  { id: 1, name: 'Work' },
  { id: 2, name: 'Personal' },
];
let nextId = 3;

export const all = () => categories;

export const find = (id) => categories.find((category) => category.id === id);

export function create(name) {
  const category = { id: nextId++, name };
  categories.push(category);
  return category;
}

export function remove(category) {
  categories.splice(categories.indexOf(category), 1);
}
`,
  'models/task.js': `const EDITABLE = ['title', 'description', 'categoryId', 'completed'];
const tasks = [];
let nextId = 1;

export const all = () => tasks;

export const find = (id) => tasks.find((task) => task.id === id);

export function create({ title, description = '', categoryId }) {
  const createdAt = new Date().toISOString();
  const task = { id: nextId++, title, description, categoryId, completed: false, createdAt };
  tasks.push(task);
  return task;
}

export function update(task, changes) {
  for (const field of EDITABLE) {
    if (changes[field] !== undefined) task[field] = changes[field];
  }
  return task;
}

export function remove(task) {
  tasks.splice(tasks.indexOf(task), 1);
}

create({ title: 'Write the report', description: 'Two pages at most', categoryId: 1 });
create({ title: 'Plan the meeting', description: 'Book a room', categoryId: 1 });
create({ title: 'Buy groceries', description: 'Bread and lemons', categoryId: 2 });
`,
  'middleware/logger.js': `export function logger(req, res, next) {
  const { method, path } = req;
  res.on('finish', () => {
    console.log(\`\${method} \${path} \${res.statusCode}\`);
  });
  next();
}
`,
  'routes/tasks.js': `import { Router } from 'express';
import * as Category from '../models/category.js';
import * as Task from '../models/task.js';

const router = Router();

router.param('id', (req, res, next, id) => {
  req.task = Task.find(Number(id));
  if (!req.task) return res.status(404).json({ error: 'Task not found' });
  next();
});

// ?category= takes an id or a name.
router.get('/', (req, res) => {
  const wanted = req.query.category;
  if (wanted === undefined) return res.json(Task.all());
  const id = Category.all().find(({ name }) => name === wanted)?.id ?? Number(wanted);
  res.json(Task.all().filter((task) => task.categoryId === id));
});

router.get('/:id', (req, res) => {
  res.json(req.task);
});

router.post('/', (req, res) => {
  const { title, description, categoryId } = req.body ?? {};
  if (!title || categoryId === undefined) {
    return res.status(400).json({ error: 'title and categoryId are required' });
  }
  res.status(201).json(Task.create({ title, description, categoryId }));
});

router.put('/:id', (req, res) => {
  if (Object.keys(req.body ?? {}).length === 0) {
    return res.status(400).json({ error: 'Send the fields to change' });
  }
  res.json(Task.update(req.task, req.body));
});

router.delete('/:id', (req, res) => {
  Task.remove(req.task);
  res.status(204).end();
});

export default router;
`,
  'routes/categories.js': `import { Router } from 'express';
import * as Category from '../models/category.js';
import * as Task from '../models/task.js';

const router = Router();

router.get('/', (req, res) => {
  res.json(Category.all());
});

router.post('/', (req, res) => {
  const { name } = req.body ?? {};
  if (!name) return res.status(400).json({ error: 'name is required' });
  res.status(201).json(Category.create(name));
});

router.delete('/:id', (req, res) => {
  const category = Category.find(Number(req.params.id));
  if (!category) return res.status(404).json({ error: 'Category not found' });
  if (Task.all().some((task) => task.categoryId === category.id)) {
    return res.status(400).json({ error: 'The category still has tasks' });
  }
  Category.remove(category);
  res.status(204).end();
});

export default router;
`,
  'server.js': `import express from 'express';
import { logger } from './middleware/logger.js';
import categories from './routes/categories.js';
import tasks from './routes/tasks.js';

const app = express();
app.use(logger);
app.use(express.json());
app.use('/api/tasks', tasks);
app.use('/api/categories', categories);

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(\`Listening on http://127.0.0.1:\${server.address().port}\`);
});
`,
};

export interface Edit {
  file: string;
  /** Text on the line where the builder starts reading. */
  landmark: string;
  oldText: string;
  newText: string;
}

export interface Change {
  /** What a request for this change says. */
  trigger: RegExp;
  edits: Edit[];
  done: string;
}

export const CHANGES: Change[] = [
  {
    trigger: /toggle/i,
    edits: [
      {
        file: 'models/task.js',
        landmark: 'export function remove',
        oldText: 'export function remove(task) {',
        newText: `export function toggle(task) {
  task.completed = !task.completed;
  return task;
}

export function remove(task) {`,
      },
      {
        file: 'routes/tasks.js',
        landmark: 'router.delete',
        oldText: `router.delete('/:id', (req, res) => {`,
        newText: `router.patch('/:id/toggle', (req, res) => {
  res.json(Task.toggle(req.task));
});

router.delete('/:id', (req, res) => {`,
      },
    ],
    done: 'PATCH /api/tasks/:id/toggle now flips completed.',
  },
  {
    trigger: /validat/i,
    edits: [
      {
        file: 'routes/tasks.js',
        landmark: 'router.post',
        oldText: `  }
  res.status(201)`,
        newText: `  }
  if (typeof title !== 'string' || title.trim() === '' || [...title].length > 99) {
    return res.status(400).json({ error: 'title must be 1 to 99 characters' });
  }
  if (!Category.find(categoryId)) {
    return res.status(400).json({ error: 'categoryId must name an existing category' });
  }
  res.status(201)`,
      },
    ],
    done: 'Creating a task now checks its title and its category.',
  },
  {
    trigger: /response time/i,
    edits: [
      {
        file: 'middleware/logger.js',
        landmark: 'function logger',
        oldText: `  res.on('finish', () => {
    console.log(\`\${method} \${path} \${res.statusCode}\`);`,
        newText: `  const started = performance.now();
  res.on('finish', () => {
    const elapsed = Math.round(performance.now() - started);
    console.log(\`\${method} \${path} \${res.statusCode} \${elapsed}ms\`);`,
      },
    ],
    done: 'Each log line now ends with the response time.',
  },
];
