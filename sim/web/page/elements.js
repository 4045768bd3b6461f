export const byId = (id) => document.getElementById(id);

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
