import { testCourse } from './course-tests.ts';

testCourse('coding-agent');
