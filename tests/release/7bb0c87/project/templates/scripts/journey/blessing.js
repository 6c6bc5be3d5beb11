document.querySelector("main").append(element("p", {}, "May your boots stay dry."));
