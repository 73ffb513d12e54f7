export const openSession = () => ({ saved: [], save() {} });
