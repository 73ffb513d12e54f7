import { testCourse } from './course-tests.ts';

testCourse('first-agent');
