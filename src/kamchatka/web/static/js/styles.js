// Stylesheets that only some screens need, and that come with their scripts.

/** Settles once it applies, so that nothing is seen unstyled. @param {string} name */
export const useStyles = (name) =>
  new Promise((settle) => {
    const link = { rel: "stylesheet", href: `/static/styles/${name}.css` };
    const handlers = { onload: settle, onerror: settle };
    document.head.append(Object.assign(document.createElement("link"), link, handlers));
  });
